// @ts-check
// Our faces as Foundry's own rolls, already evaluated, for Dice So Nice to show.

const sum = (/** @type {number[]} */ faces) => faces.reduce((total, face) => total + face, 0);

/** @param {import("../../tabletop/js/types").Roll} roll */
export function asRoll({ sides, use, dice }) {
  const totals = dice.map(sum);
  const best = use === "highest" ? totals.indexOf(Math.max(...totals)) : -1;
  const throws = Math.max(...dice.map((faces) => faces.length));
  /** @type {foundry.dice.terms.DiceTerm.Result[]} */
  const results = [];
  // Foundry lists every die's first face, then the re-rolls of those that aced, and so on.
  for (let at = 0; at < throws; at++) {
    dice.forEach((faces, die) => {
      if (at >= faces.length) return;
      const active = best < 0 || die === best;
      results.push({ result: faces[at], active, discarded: !active, exploded: at < faces.length - 1 });
    });
  }
  const modifiers = [...(throws > 1 ? ["x"] : []), ...(best >= 0 && dice.length > 1 ? ["kh"] : [])];
  const data = {
    formula: `${dice.length}d${sides}${modifiers.join("")}`,
    terms: [{ class: "Die", number: dice.length, faces: sides, modifiers, results, evaluated: true }],
    results: [],
    total: best < 0 ? sum(totals) : totals[best],
    evaluated: true,
  };
  return Roll.fromData(data);
}
