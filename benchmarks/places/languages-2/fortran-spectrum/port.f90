! This program finds the tones in a quantised signal with a windowed fast transform.
program spectrum
  use, intrinsic :: iso_fortran_env, only: wp => real64
  implicit none
  integer, parameter :: n = 32, half = n / 2
  real(wp), parameter :: rate = 400.0_wp, two_pi = 8 * atan(1.0_wp)
  integer :: counts(0:n-1), i, k, crossings
  real(wp) :: window(0:n-1), power(0:half), level(0:half)
  real(wp) :: offset, shift, freq, phase, centroid, rms
  complex(wp) :: bins(0:n-1)

  do i = 0, n - 1
    counts(i) = sample(i / rate)
    window(i) = 0.54_wp - 0.46_wp * cos(two_pi * i / (n - 1))
  end do
  offset = real(sum(counts), wp) / n
  bins = cmplx((counts - offset) * window, kind=wp)
  call fft(bins)
  power = abs(bins(0:half))**2
  level = 10 * log10(power)

  do k = 1, half - 1
    associate (a => level(k-1), b => level(k), c => level(k+1))
      if (b > max(a, c) .and. b > 45) then
        shift = 0.5_wp * (a - c) / (a - 2 * b + c)
        freq = (k + shift) * rate / n
        phase = modulo(atan2(aimag(bins(k)), real(bins(k))) * 360 / two_pi, 360.0_wp)
        print '(a,i0,a,f0.6)', 'bin ', k, ' frequency: ', freq
        print '(a,i0,a,f0.6)', 'bin ', k, ' level: ', b
        print '(a,i0,a,f0.6)', 'bin ', k, ' phase: ', phase
      end if
    end associate
  end do

  centroid = sum([(k * power(k), k = 0, half)]) / sum(power) * rate / n
  rms = sqrt(real(sum(counts**2), wp) / n)
  crossings = count(counts(:n-2) * counts(1:) < 0)
  print '(a,f0.6)', 'centroid: ', centroid
  print '(a,f0.6)', 'rms: ', rms
  print '(a,i0)', 'zero crossings: ', crossings

contains

  pure integer function sample(t)
    real(wp), intent(in) :: t
    real(wp) :: volts
    volts = 1.3_wp * sin(two_pi * 57 * t) + 0.6_wp * cos(two_pi * 131 * t + 0.4_wp)
    sample = floor(100 * volts)
  end function sample

  recursive subroutine fft(x)
    complex(wp), intent(inout) :: x(:)
    complex(wp) :: even(size(x) / 2), odd(size(x) / 2), turned
    integer :: j, m

    m = size(x)
    if (m == 1) return
    even = x(1::2)
    odd = x(2::2)
    call fft(even)
    call fft(odd)
    do j = 1, m / 2
      turned = exp(cmplx(0, -two_pi * (j - 1) / m, wp)) * odd(j)
      x(j) = even(j) + turned
      x(j + m / 2) = even(j) - turned
    end do
  end subroutine fft

end program spectrum
