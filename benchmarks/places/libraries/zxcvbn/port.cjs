const zxcvbn = require('zxcvbn');

['M0nkey', 'wertyu8', 'abcdefq', 'xkxkxk!'].forEach((text, number) => {
  const result = zxcvbn(text);
  console.log('text', number, 'magnitude', result.guesses_log10.toFixed(9));
  console.log('text', number, 'score', result.score, 'parts', result.sequence.length);
});
