// Sends lines to a stand-in for Roll20's chat: queries, then inline rolls from the inside out,
// then the card. The dice are the community parser's. Jobs and replies are JSON, on stdin and stdout.
const { DiceRoller } = require("@3d-dice/dice-roller-parser");

function ask(text, answers, asked) {
  const given = new Map();
  return text.replace(/\?\{([^}]*)\}/g, (_, query) => {
    const [name, ...options] = query.split("|");
    if (!given.has(name)) {
      const menu = options.map((option) => option.split(","));
      if (!menu.length || menu.some((option) => option.length > 2)) throw new Error(`a broken query: ${query}`);
      const typed = menu[0].length === 1;
      const chosen = name in answers ? menu.find(([label]) => label === answers[name]) : menu[0];
      if (!typed && !chosen) throw new Error(`${name} has no ${answers[name]}`);
      given.set(name, typed ? (answers[name] ?? options[0]) : chosen[1]);
      asked[name] = menu.map(([label]) => label);
    }
    return given.get(name);
  });
}

const sums = new Map();

function send({ text, answers, faces }) {
  const asked = {};
  const rolled = [];
  let next = 0;
  const roller = new DiceRoller(() => next);
  const generate = roller.generateDiceRoll.bind(roller);
  roller.generateDiceRoll = (sides, order) => {
    const face = sides === 1 ? 1 : (faces[rolled.length] ?? 1);
    if (sides > 1) rolled.push([sides, face]); // The engine doesn't bother to roll a d1.
    next = (face - 1) / sides;
    return generate(sides, order);
  };

  function roll(formula) {
    if (sums.has(formula)) return sums.get(formula);
    // The parser crashes when no dice compound, and takes any text that it can't read for a label.
    const result = roller.roll(formula.replace(/\b(0d\d+)!!/, "$1"));
    if (result.label) throw new Error(`not dice: ${result.label}`);
    if (!/\dd\d/.test(formula)) sums.set(formula, result.value);
    return result.value;
  }

  let line = ask(text, answers, asked);
  const innermost = /\[\[([^[\]]*)\]\]/;
  while (innermost.test(line)) line = line.replace(innermost, (_, formula) => roll(formula.trim()));
  if (!/^&\{template:default\}( \{\{[^{}[\]\n]*\}\})+$/.test(line)) throw new Error(`not one card: ${line}`);
  const rows = Array.from(line.matchAll(/\{\{([^=]*)=(.*?)\}\}/g), (match) => match.slice(1));
  return { asked, rolled, card: Object.fromEntries(rows) };
}

console.log(JSON.stringify(JSON.parse(require("node:fs").readFileSync(0, "utf8")).map(send)));
