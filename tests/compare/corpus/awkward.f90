module shapes
  use, intrinsic :: iso_fortran_env, only: dp => real64, int64
  implicit none
  private
  public :: dp, point, moved, halved, twice, fill, factorial, checksum
  real(dp), parameter :: third = 1.0_dp / 3
  type :: point
    real(dp) :: x = 0, y = 0
    integer :: hits(2) = 0
  end type point
contains
  pure function moved(from, by) result(to)
    type(point), intent(in) :: from
    real(dp), intent(in) :: by
    type(point) :: to
    to = point(from%x + by, from%y - by * third)
    to%hits(2) = from%hits(2) + 1
  end function moved

  elemental real(dp) function halved(x)
    real(dp), intent(in) :: x
    halved = x / 2
    if (x < 0) return
    halved = halved + 0.1 ! This constant is a single.
  end function halved

  pure integer function twice(n)
    integer, intent(in) :: n
    twice = 2 * n
  end function twice

  subroutine fill(values, step)
    real(dp), intent(out) :: values(0:)
    real(dp), intent(in), optional :: step
    integer :: i
    values = 1
    if (.not. present(step)) return
    do i = 1, ubound(values, 1)
      values(i) = values(i - 1) + & ! A comment may follow the ampersand.
                  step**2
    end do
  end subroutine fill

  recursive function factorial(n) result(total)
    integer, intent(in) :: n
    integer(int64) :: total
    total = 1
    if (n > 1) total = n * factorial(n - 1)
  end function factorial

  function checksum(text)
    character(*), intent(in) :: text
    integer :: checksum, i
    checksum = 0
    do i = 1, len(text)
      if (text(i:i) == '"') cycle
      checksum = modulo(checksum * 31 - iachar(text(i:i)), 1009)
    end do
  end function checksum
end module shapes

program awkward
  use shapes
  implicit none
  real(dp) :: values(0:3), grid(2, 2), zero
  real(dp), allocatable :: grown(:)
  integer :: i, j, squares(3)
  character(8) :: label
  type(point) :: here

  call fill(values)
  call fill(values, 0.3_dp)
  print '(4es24.16)', values, halved(values - 1.1_dp)
  here = moved(point(1, 2), values(1))
  print *, here%x, here%y, here%hits, factorial(20), checksum('say "hi"')
  do concurrent (i = 1:3)
    squares(i) = twice(i) * i
  end do
  grid = reshape([(real(i, dp) / 7, i = 1, 4)], [2, 2])
  where (grid > 0.3_dp) grid = -grid
  grown = [values(1:2), sum(grid(:, 1))]
  grown = [grown, maxval(matmul(grid, transpose(grid)))]
  zero = 0
  print *, squares, grown, size(grown), 1 / zero, 7 / 2, mod(-7, 2), nint(2.5)
  outer: do i = 1, 5
    j = 0
    do while (j < i)
      j = j + 1
      if (i * j == 6) then
        exit outer
      else if (j > 3 .and. .not. i == 4) then
        cycle outer
      end if
    end do
  end do outer
  select case (i)
  case (3)
    write (label, '(a,i0)') 'at ', j * 10
  case default
    label = 'none'
  end select
  PRINT '(a,1x,l1)', trim(label) // '!', I > J
end program awkward
