! This program works out weekdays and payment dates with serial day numbers.
module dates
  implicit none
  type :: date_t
    integer :: year, month, day
  end type date_t
  integer, parameter :: month_days(12) = [31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31]
  integer, parameter :: holiday_month(4) = [1, 5, 12, 12], holiday_day(4) = [1, 1, 25, 26]
contains

  elemental integer function month_length(year, month)
    integer, intent(in) :: year, month
    logical :: leap
    leap = mod(year, 4) == 0 .and. (mod(year, 100) /= 0 .or. mod(year, 400) == 0)
    month_length = merge(29, month_days(month), month == 2 .and. leap)
  end function month_length

  ! Day zero is the first day of 2001, which was a Monday.
  pure integer function serial(d)
    type(date_t), intent(in) :: d
    integer :: y, m
    y = d%year - 1
    serial = 365*y + y/4 - y/100 + y/400
    do m = 1, d%month - 1
      serial = serial + month_length(d%year, m)
    end do
    serial = serial + d%day - 730486
  end function serial

  pure integer function weekday(d)
    type(date_t), intent(in) :: d
    weekday = modulo(serial(d), 7) + 1
  end function weekday

  pure logical function is_open(d)
    type(date_t), intent(in) :: d
    logical :: holiday
    holiday = any(holiday_month == d%month .and. holiday_day == d%day)
    is_open = weekday(d) <= 5 .and. .not. holiday
  end function is_open

  pure function due_date(issued, term) result(d)
    type(date_t), intent(in) :: issued
    integer, intent(in) :: term
    type(date_t) :: d
    integer :: months
    months = issued%month - 1 + term
    d%year = issued%year + months/12
    d%month = mod(months, 12) + 1
    d%day = min(issued%day, month_length(d%year, d%month))
    do while (.not. is_open(d))
      d%day = d%day + 1
      if (d%day > month_length(d%year, d%month)) then
        d = date_t(d%year, d%month + 1, 1)
        if (d%month > 12) d = date_t(d%year + 1, 1, 1)
      end if
    end do
  end function due_date
end module dates

program invoices
  use, intrinsic :: iso_fortran_env, only: real64
  use dates
  implicit none
  character(3), parameter :: names(7) = ['Mon', 'Tue', 'Wed', 'Thu', 'Fri', 'Sat', 'Sun']
  type(date_t), parameter :: issued(6) = [date_t(1996, 11, 30), date_t(1999, 10, 31), &
    date_t(2023, 8, 31), date_t(2024, 3, 25), date_t(2099, 12, 29), date_t(1987, 2, 1)]
  integer, parameter :: terms(6) = [3, 4, 6, 9, 2, 15]
  type(date_t) :: due
  integer :: i, elapsed
  real(real64) :: owed

  do i = 1, size(issued)
    due = due_date(issued(i), terms(i))
    elapsed = serial(due) - serial(issued(i))
    owed = 2500 * (1 + 0.065_real64/360)**elapsed
    write (*, '(a,i0,2a)') 'invoice ', i, ' issued: ', names(weekday(issued(i)))
    write (*, '(a,i0,a,i4.4,2("-",i2.2))') 'invoice ', i, ' due: ', due
    write (*, '(a,i0,a,i0)') 'invoice ', i, ' days: ', elapsed
    write (*, '(a,i0,a,f0.6)') 'invoice ', i, ' owed: ', owed
  end do
end program invoices
