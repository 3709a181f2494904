% Composition, reading frames and restriction sites of a DNA fragment.
1;

function rc = revcomp(seq)
  [~, idx] = ismember(seq, "ACGT");
  partner = "TGCA";
  rc = fliplr(partner(idx));
end

function peptide = to_protein(seq)
  code = "FFLLSSSSYY**CC*WLLLLPPPPHHQQRRRRIIIMTTTTNNKKSSRRVVVVAAAADDEEGGGG";
  usable = 3 * floor(numel(seq) / 3);
  [~, idx] = ismember(seq(1:usable), "TCAG");
  triplets = reshape(idx - 1, 3, []);
  peptide = code([16, 4, 1] * triplets + 1);
end

function orf = longest_orf(peptide)
  found = regexp(peptide, 'M[^*]*(?=\*)', "match");
  if isempty(found)
    orf = "none";
  else
    [~, k] = max(cellfun(@numel, found));
    orf = found{k};
  end
end

dna = ["GGATGGCTAAAGAATTCCGTCTGGAAGCGTAACCATGTTTGGATCCAAAAAGCTTTGAGC", ...
       "TTACGCGCGCATATATGAATTCGGCCATCAGTTAGCAAGCTTTTTCATGCCGTATAGCAT"];
enzymes = struct("EcoRI", "GAATTC", "HindIII", "AAGCTT", "BstUI", "CGCG");

width = 30;
windows = reshape(dna, width, []);
n_g = sum(windows == "G");
n_c = sum(windows == "C");
skew = (n_g - n_c) ./ (n_g + n_c);
tm = 64.9 + 41 * (n_g + n_c - 16.4) / width;
starts = 0:width:numel(dna) - 1;
printf("window %d: skew %.3f melting %.2f\n", [starts; skew; tm]);

labels = {"forward", "reverse"};
strands = {dna, revcomp(dna)};
for s = 1:2
  for shift = 0:2
    peptide = to_protein(strands{s}(shift + 1:end));
    stops = nnz(peptide == "*");
    printf("%s frame %d stops: %d\n", labels{s}, shift, stops);
    printf("%s frame %d orf: %s\n", labels{s}, shift, longest_orf(peptide));
  end
end

for [motif, enzyme] = enzymes
  hits = strfind(dna, motif, "overlaps", false);
  first = hits(1) - 1;
  printf("%s: %d sites, first at %d\n", enzyme, numel(hits), first);
end
