function value = harness_watch(task, point, value)
  % What rewritten code calls. `common/sources.py` has the plan that it follows.
  persistent folder limits left counts runs sums spent grafts is_always_logged log blocks
  if isempty(folder)
    folder = [getenv('HARNESS_WATCH') '/'];
    limits = sscanf(fileread([folder 'limits']), '%f');
    left = limits(2) * (limits(3) < 0);
    counts = runs = sums = spent = is_always_logged = zeros(1, limits(1));
    log = fopen([folder 'log-0'], 'a');
    blocks = fopen([folder 'blocks-0'], 'a');
    grafts = cell(1, limits(1));
  end
  % Each statement here costs as much as one of the port's, so the commonest cases come first.
  is_step = task(1) == 's';
  if ~is_step
    if task(1) == 't'
      value = ~isempty(value) && all(value(:));
      return;
    elseif left <= 0
      return;
    end
  end
  at = point + 1;
  is_plain = isfloat(value) && isscalar(value) && isreal(value);
  is_number = is_plain || (isscalar(value) && isreal(value) && ~ischar(value));
  if is_step
    count = ++counts(at);
    if count == 1
      name = sprintf('%s%d', folder, point);
      is_always_logged(at) = exist([name '.only'], 'file');
      if exist([name '.step'], 'file'), grafts{at} = str2double(strsplit(fileread([name '.step']), "\n")); end
    end
    if is_number && count <= numel(grafts{at}) && ~isnan(grafts{at}(count))
      value = cast(grafts{at}(count), class(value));
    end
  end
  if (left > 0 || is_always_logged(at)) && ++runs(at) <= limits(6)
    if is_plain
      fprintf(log, "%d,%.17g,\n", point, value);
    else
      spent(at) += numel(value) * ~is_number;
      fprintf(log, "%d,%s,\n", point, shown(value, spent(at)));
    end
    if --left == 0 && limits(3) >= 0, exit(0); end
  end
  if ~is_step, return; end
  if is_number, sums(at) += double(value); end
  if count < 32 || mod(count, max(32, 2 ^ (floor(log2(count)) - 8))) == 0
    fprintf(blocks, "%d,%d,%.17g,\n", point, count, sums(at));
    sums(at) = 0;
  end
  if count > limits(5), exit(1); end
  if point == limits(3) && count == limits(4)
    fprintf(log, "-1,[%s],\n", sprintf('%d,', counts)(1:end - 1));
    left = limits(2);
  end
end

function text = shown(value, spent)
  if islogical(value) && isscalar(value)
    text = merge(value, 'true', 'false');
  elseif ischar(value) && rows(value) < 2
    text = ['"' regexprep(value, '(["\\])', '\\$1') '"'];
  elseif (iscell(value) || isstruct(value) && ~isscalar(value)) && numel(value) < 200 && spent <= 10000
    if isstruct(value), value = num2cell(value); end
    text = ['["list",0,[' strjoin(cellfun(@(n) shown(n, numel(n)), value(:)', 'UniformOutput', false), ',') ']]'];
  elseif isstruct(value) && isscalar(value) && spent <= 10000
    field = @(name) ['["' name '",' shown(value.(name), numel(value.(name))) ']'];
    text = ['["record",0,[' strjoin(cellfun(field, fieldnames(value)', 'UniformOutput', false), ',') ']]'];
  elseif ~isreal(value) || ischar(value) || ~ismatrix(value) || spent > 10000
    text = '["object",0,null]';
  elseif isscalar(value)
    text = sprintf('%.17g', value);
  elseif isvector(value) || isempty(value)
    text = ['["list",0,[' sprintf('%.17g,', value)(1:end - 1) ']]'];
  else
    text = ['["list",0,[' strjoin(arrayfun(@(n) shown(value(n, :), 0), 1:rows(value), 'UniformOutput', false), ',') ']]'];
  end
end
