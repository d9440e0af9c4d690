// @ts-check
// The panel behind Pointman's button in an Owlbear Rodeo room.
import OBR from "@owlbear-rodeo/sdk";
import { openDesk, reason } from "../../tabletop/js/desk.js";
import { line, NO_GM } from "../../tabletop/js/line.js";
import { basis } from "../../tabletop/js/referee.js";
import { changeSettings, everyone, listen, send, sendTo, settings } from "./room.js";
import { idOf, read } from "./scene.js";

const byId = (id) => /** @type {HTMLInputElement} */ (document.getElementById(id));
const [element, status, secret, fog, apply] = ["desk", "status", "secret", "fog", "apply"].map(byId);
const wire = line(sendTo);
/** @type {Awaited<ReturnType<typeof openDesk>>} */
let desk;
let held = null;

/** With several GMs, every browser must pick the same one. */
async function askGm(request) {
  const [connection] = (await everyone()).filter((one) => one.gm).map((one) => one.connection).sort();
  if (!connection) throw new Error(NO_GM);
  await wire.ask(connection, request);
}

function hold(request) {
  held = request;
  apply.hidden = !held;
}

/** A hidden roll is made here, and none of it leaves this page: metadata reaches everyone too. */
async function rollHidden(action) {
  const table = await read();
  const { gm } = table.reader;
  const { writes, whole } = await desk.call({ type: "judge", table, action, by_gm: gm, secret: null });
  if (whole.dice_from === "none") return false;
  await desk.show({ ...whole, headline: `Hidden: ${whole.headline}` });
  const applied = { headline: "A hidden roll is applied to the tokens.", lines: [], dice_from: "none" };
  hold(gm ? { made: { writes, settings: null, whole: applied, routine: true }, basis: basis(table, writes) } : null);
  return true;
}

async function ask(action) {
  if (secret.checked && action.do !== "undo" && (await rollHidden(action))) return;
  await askGm({ action });
}

/** Of the selected characters, the first that is this player's shoots at the next. */
async function aimAt(/** @type {string[]} */ selection) {
  const { people, reader } = await read().catch(() => ({ people: [], reader: { gm: false } }));
  const picked = selection.flatMap((id) => people.filter((one) => one.holder === idOf(id)));
  const shooter = picked.find((one) => reader.gm || one.owned);
  const target = picked.find((one) => one !== shooter);
  await desk.refresh(shooter ? { shooter: shooter.holder, target: target?.holder ?? null } : null);
}

async function showSettings() {
  const [role, room] = await Promise.all([OBR.player.getRole(), settings().catch(() => null)]);
  /** @type {HTMLElement} */ (fog.parentElement).hidden = role !== "GM";
  fog.checked = Boolean(room?.fog);
  desk.refreshSoon();
}

async function start() {
  desk = await openDesk(element, status, new URL(".", location.href).href, { read: () => read(), ask });
  const tell = (error) => desk.tell(reason(error));
  const aimAtSelection = async () => aimAt((await OBR.player.getSelection()) ?? []);
  let selected = "";
  let logged = -1;

  fog.onchange = () => changeSettings({ fog: fog.checked }).catch(tell);
  apply.onclick = () => {
    askGm(held).catch(tell);
    hold(null);
  };
  const { scene, room, party } = OBR;
  for (const source of [scene.items, scene.grid, scene.fog, party]) source.onChange(desk.refreshSoon);
  scene.onMetadataChange(desk.refreshSoon);
  scene.onReadyChange(desk.refreshSoon);
  room.onMetadataChange(showSettings);
  OBR.action.onOpenChange((open) => open && aimAtSelection());
  OBR.player.onChange(({ selection = [] }) => {
    // One token is selected just to move it, and that shouldn't spoil the aim.
    if (selection.length === 2 && String(selection) !== selected) aimAt(selection);
    selected = String(selection);
    showSettings();
  });
  await Promise.all([aimAtSelection(), showSettings()]);

  listen((message, sender, self) => {
    wire.hear(message, sender.connection);
    for (const { number, result } of (sender === self && message.log) || []) {
      if (number > logged) desk.show(result).catch(tell);
      logged = Math.max(logged, number);
    }
  });
  await send({ opened: true }, "LOCAL");
}

if (!OBR.isAvailable) status.textContent = "This page runs inside Owlbear Rodeo. Add manifest.json, from this folder, as an extension there.";
OBR.onReady(() => start().catch((error) => (status.textContent = `Pointman could not start: ${reason(error)}`)));
