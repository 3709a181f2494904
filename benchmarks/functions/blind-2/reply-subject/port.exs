defmodule Mail do
  def parse_subject(subject) do
    topic =
      case String.trim_leading(subject, "Re: ") do
        "" -> "(no subject)"
        rest -> rest
      end

    %{"reply" => String.starts_with?(subject, "Re: "), "topic" => topic}
  end
end
