const MS_PER_DAY = 86400000;

function crewOnDuty(crews, anchor, day, stintDays) {
  if (crews.length === 0 || stintDays < 1) {
    throw new RangeError("need at least one crew and a positive stint");
  }
  const elapsed = (Date.parse(day) - Date.parse(anchor)) / MS_PER_DAY;
  if (Number.isNaN(elapsed)) throw new RangeError("invalid date");
  const stint = Math.trunc(elapsed / stintDays);
  return crews.at(stint % crews.length);
}

module.exports = { crewOnDuty };
