defmodule Controller do
  @setpoint 3750
  defstruct [:kp, :ki, :kd, integral: 0, last_error: 0]

  def step(reading, %__MODULE__{} = c) do
    error = @setpoint - reading
    integral = c.integral + error
    drive = c.kp * error + c.ki * integral + c.kd * (error - c.last_error)
    duty = (400 + div(drive, 256)) |> min(1000) |> max(0)
    {duty, %{c | integral: integral, last_error: error}}
  end
end

readings = [3512, 3588, 3661, 3719, 3764, 3793, 3801, 3786, 3759, 3738, 3731, 3742]
controller = struct(Controller, kp: 420, ki: 11, kd: 150)
{duties, _} = Enum.map_reduce(readings, controller, &Controller.step/2)

for {duty, minute} <- Enum.with_index(duties), do: IO.puts("minute #{minute}: duty #{duty}")
IO.puts("mean watts: #{Enum.sum(duties) / length(duties) * 0.06}")
