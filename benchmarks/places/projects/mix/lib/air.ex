defmodule Air do
  def drag(speed, area) do
    pressure = 0.5 * 1.225 * speed * speed
    pressure / area * 0.47
  end
end
