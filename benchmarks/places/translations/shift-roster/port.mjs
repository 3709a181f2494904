const DAYS = ['mon', 'tue', 'wed', 'thu', 'fri'];
const STAFF = { ivy: 'mon tue', jon: 'tue wed thu', kim: 'thu fri', lee: 'mon wed', max: 'fri' };

const toMask = (text) => text.split(' ').reduce((mask, day) => mask | (1 << DAYS.indexOf(day)), 0);

function teamsCovering(needed) {
  const masks = Object.values(STAFF).map(toMask);
  const sizes = [];
  for (let team = 1; team < 1 << masks.length; team++) {
    const members = masks.filter((_, i) => (team >> i) & 1);
    const covered = members.reduce((all, mask) => all | mask, 0);
    if (covered & needed === needed) {
      sizes.push(members.length);
    }
  }
  return sizes;
}

for (const request of ['mon', 'mon tue', 'wed fri', 'mon tue wed thu fri']) {
  const sizes = teamsCovering(toMask(request));
  console.log(`cover ${request}: teams ${sizes.length} smallest ${Math.min(...sizes)}`);
}
