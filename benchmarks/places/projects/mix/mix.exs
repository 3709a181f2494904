defmodule Drag.MixProject do
  use Mix.Project

  def project, do: [app: :drag, version: "0.1.0"]
end
