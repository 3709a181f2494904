// tsx listens on a socket only to learn which files to watch, and a confined run may have none.
if (/\btsx\b/.test(process.argv[1] ?? '')) {
  require('net').Server.prototype.listen = function (...given) {
    setImmediate(given.findLast((each) => typeof each === 'function') ?? (() => {}));
    return this;
  };
}
