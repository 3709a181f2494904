PROCESSES = [("editor", 7), ("backup", 14), ("shell", 3), ("compiler", 11), ("mail", 5)]


def round_robin(processes, quantum):
    ready = [{"name": name, "left": burst} for name, burst in processes]
    clock = slices = index = 0
    finished = {}
    while ready:
        index %= len(ready)
        task = ready[index]
        run = min(quantum, task["left"])
        task["left"] -= run
        clock += run
        slices += 1
        if task["left"] == 0:
            finished[task["name"]] = clock
            del ready[index]
        else:
            index += 1
    return finished, slices


for quantum in (2, 4, 8):
    finished, slices = round_robin(PROCESSES, quantum)
    turnaround = sum(finished.values()) / len(finished)
    print(f"quantum {quantum}: slices {slices} turnaround {turnaround:.2f}")
print("total work:", sum(burst for _, burst in PROCESSES))
