! This program enciphers a message with a repeating key, then recovers the key from letter counts.
module letter_stats
  implicit none
  integer, parameter :: dp = selected_real_kind(15)
  real(dp), parameter :: english(0:25) = [8.2d0, 1.5d0, 2.8d0, 4.3d0, 12.7d0, 2.2d0, 2.0d0, &
    6.1d0, 7.0d0, 0.15d0, 0.77d0, 4.0d0, 2.4d0, 6.7d0, 7.5d0, 1.9d0, 0.095d0, 6.0d0, 6.3d0, &
    9.1d0, 2.8d0, 0.98d0, 2.4d0, 0.15d0, 2.0d0, 0.074d0]
contains

  pure function histogram(codes) result(h)
    integer, intent(in) :: codes(:)
    integer :: h(0:25), letter
    h = [(count(codes == letter), letter = 0, 25)]
  end function histogram

  pure real(dp) function coincidence(codes)
    integer, intent(in) :: codes(:)
    integer :: h(0:25), n
    n = size(codes)
    h = histogram(codes)
    coincidence = 26.0_dp * sum(h * (h - 1)) / (n * (n - 1))
  end function coincidence

  pure real(dp) function misfit(codes, shift)
    integer, intent(in) :: codes(:), shift
    integer :: seen(0:25)
    real(dp) :: expected(0:25)
    seen = histogram(modulo(codes - shift, 26))
    expected = size(codes) * english / 100
    misfit = sum((seen - expected)**2 / expected)
  end function misfit

  pure function spell(codes) result(text)
    integer, intent(in) :: codes(:)
    character(size(codes)) :: text
    integer :: i
    do i = 1, size(codes)
      text(i:i) = achar(codes(i) + iachar('a'))
    end do
  end function spell
end module letter_stats

program break_cipher
  use letter_stats
  implicit none
  character(*), parameter :: message = &
    'The harbour lights were lit at seven, and the little boats came in one after another ' // &
    'on the evening tide. Nets were spread to dry along the stone wall, and the smell of ' // &
    'salt and tar drifted into the narrow streets.'
  character(*), parameter :: key = 'reef'
  integer :: cipher(len(message)), n, i, k, code, period, shift
  integer, allocatable :: found(:)
  real(dp) :: scores(6), fits(0:25)

  n = 0
  do i = 1, len(message)
    select case (message(i:i))
    case ('a':'z')
      code = iachar(message(i:i)) - iachar('a')
    case ('A':'Z')
      code = iachar(message(i:i)) - iachar('A')
    case default
      cycle
    end select
    k = mod(n, len(key)) + 1
    n = n + 1
    cipher(n) = mod(code + iachar(key(k:k)) - iachar('a'), 26)
  end do
  print '(a,i0)', 'letters: ', n
  print '(2a)', 'cipher start: ', spell(cipher(:24))

  do period = 1, size(scores)
    scores(period) = sum([(coincidence(cipher(k:n:period)), k = 1, period)]) / period
    print '(a,i0,a,f10.8)', 'period ', period, ' coincidence: ', scores(period)
  end do
  period = maxloc(scores, dim=1)

  allocate (found(period))
  do k = 1, period
    do shift = 0, 25
      fits(shift) = misfit(cipher(k:n:period), shift)
    end do
    found(k) = minloc(fits, dim=1) - 1
    print '(a,i0,a,f0.6)', 'column ', k, ' misfit: ', minval(fits)
  end do
  print '(2a)', 'key: ', spell(found)
end program break_cipher
