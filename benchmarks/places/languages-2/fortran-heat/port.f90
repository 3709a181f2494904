! This program cools a rod with an implicit scheme and a tridiagonal solver.
program rod_cooling
  use, intrinsic :: iso_fortran_env, only: dp => real64
  implicit none
  integer, parameter :: n = 15
  real(dp), parameter :: pi = acos(-1.0_dp)
  real(dp), parameter :: length = 1.2_dp, kappa = 0.011_dp, loss = 0.03_dp, dt = 0.4_dp
  real(dp), parameter :: t_left = 80.0_dp, t_right = 25.0_dp, t_air = 18.0_dp
  real(dp) :: u(0:n+1), rhs(n), dx, r, escaped, mean, steepest
  integer :: i, step, n_warm

  dx = length / (n + 1)
  r = kappa * dt / (2 * dx**2)
  u(0) = t_left
  u(n+1) = t_right
  do i = 1, n
    u(i) = 40 + 55 * sin(pi * i / (n + 1))
  end do

  escaped = 0
  do step = 1, 40
    rhs = u(1:n) + r * (u(0:n-1) - 2 * u(1:n) + u(2:n+1)) + loss * dt * t_air
    rhs(1) = rhs(1) + r * t_left
    rhs(n) = rhs(n) + r * t_right
    u(1:n) = tridiag(-r, 1 + 2 * r + loss * dt, rhs)
    escaped = escaped + kappa * dt * (u(n) - u(n+1)) / dx
    if (mod(step, 8) == 0) then
      mean = (sum(u) - (u(0) + u(n+1)) / 2) / (n + 1)
      print '(a,i0,a,f0.8)', 'step ', step, ' mean: ', mean
      print '(a,i0,a,f0.8)', 'step ', step, ' middle: ', u((n + 1) / 2)
    end if
  end do

  steepest = maxval(abs(u(1:) - u(:n))) / dx
  n_warm = count(u > 50)
  print '(a,f0.8)', 'escaped heat: ', escaped
  print '(a,f0.8)', 'steepest gradient: ', steepest
  print '(a,i0)', 'warm nodes: ', n_warm

contains

  pure function tridiag(off, diag, b) result(x)
    real(dp), intent(in) :: off, diag, b(:)
    real(dp) :: x(size(b)), pivot(size(b)), w
    integer :: k, m

    m = size(b)
    pivot = diag
    x = b
    do k = 2, m
      w = off / pivot(k-1)
      pivot(k) = pivot(k) - w * off
      x(k) = x(k) - w * x(k-1)
    end do
    x(m) = x(m) / pivot(m)
    do k = m - 1, 1, -1
      x(k) = (x(k) - off * x(k+1)) / pivot(k)
    end do
  end function tridiag

end program rod_cooling
