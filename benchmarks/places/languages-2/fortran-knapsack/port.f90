! This program loads a van exactly and greedily, and bounds the best load from above.
program van_loading
  implicit none
  integer, parameter :: dp = kind(1.0d0), n = 10
  integer, parameter :: weight(n) = [12, 7, 11, 8, 9, 14, 5, 17, 3, 10]
  integer, parameter :: worth(n) = [25, 13, 24, 15, 16, 33, 8, 38, 4, 23]
  character(n), parameter :: labels = 'abcdefghij'
  integer, parameter :: capacities(4) = [20, 33, 48, 61]
  character(:), allocatable :: items
  integer :: k, cap, optimum, quick
  real(dp) :: upper, quality

  do k = 1, size(capacities)
    cap = capacities(k)
    call solve_exact(cap, optimum, items)
    call solve_greedy(cap, quick, upper)
    quality = 100.0_dp * quick / optimum
    print '(a,i0,a,i0)', 'capacity ', cap, ' best: ', optimum
    print '(a,i0,2a)', 'capacity ', cap, ' items: ', items
    print '(a,i0,a,i0)', 'capacity ', cap, ' greedy: ', quick
    print '(a,i0,a,f0.6)', 'capacity ', cap, ' bound: ', upper
    print '(a,i0,a,f0.6)', 'capacity ', cap, ' greedy percent: ', quality
  end do

contains

  subroutine solve_exact(capacity, total, chosen)
    integer, intent(in) :: capacity
    integer, intent(out) :: total
    character(:), allocatable, intent(out) :: chosen
    integer :: best(0:capacity, 0:n), i, c, room

    best(:, 0) = 0
    do i = 1, n
      best(:, i) = best(:, i-1)
      do c = weight(i), capacity
        best(c, i) = max(best(c, i-1), best(c - weight(i), i-1) + worth(i))
      end do
    end do
    total = best(capacity, n)

    chosen = ''
    room = capacity
    do i = n, 1, -1
      if (best(room, i) == best(room, i-1)) cycle
      chosen = labels(i:i) // chosen
      room = room - weight(i)
    end do
  end subroutine solve_exact

  subroutine solve_greedy(capacity, total, bound)
    integer, intent(in) :: capacity
    integer, intent(out) :: total
    real(dp), intent(out) :: bound
    real(dp) :: density(n)
    logical :: untried(n), bounded
    integer :: i, room

    density = real(worth, dp) / weight
    untried = .true.
    bounded = .false.
    total = 0
    room = capacity
    do while (any(untried))
      i = maxloc(density, dim=1, mask=untried)
      untried(i) = .false.
      if (weight(i) <= room) then
        room = room - weight(i)
        total = total + worth(i)
      else if (.not. bounded) then
        bound = total + real(worth(i) * room, dp) / weight(i)
        bounded = .true.
      end if
    end do
    if (.not. bounded) bound = total
  end subroutine solve_greedy

end program van_loading
