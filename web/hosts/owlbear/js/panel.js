// @ts-check
// The panel behind Pointman's button in an Owlbear Rodeo room.
/** @import { Reply, Request } from "../../tabletop/js/types" */
import OBR from "@owlbear-rodeo/sdk";
import { flagsBefore, resolver } from "../../tabletop/js/referee.js";
import { NO_GM, reason, requests } from "../../tabletop/js/requests.js";
import { openView } from "../../tabletop/js/view.js";
import { listen, send, sendTo } from "./messages.js";
import { retried } from "./retry.js";
import { changeRoom, everyone, KEY } from "./room.js";
import { idOf, read } from "./scene.js";

const byId = (id) => /** @type {HTMLInputElement} */ (document.getElementById(id));
const [element, status, secret, fog, apply] = ["view", "status", "secret", "fog", "apply"].map(byId);
const exchange = requests(sendTo);
const resolve = resolver((call) => view.call(call));
/** @type {Awaited<ReturnType<typeof openView>>} */
let view;
/** @type {Request["made"]} */
let held;

/** With several GMs, every browser must pick the same one. @param {Request} request */
async function askGm(request) {
  const gms = (await everyone()).filter((one) => one.gm);
  const [connection] = gms.map((one) => one.connection).sort();
  if (!connection) throw new Error(NO_GM);
  return Object(await exchange.ask(connection, request));
}

/** @param {Request["made"]} made */
function hold(made) {
  held = made;
  apply.hidden = !held;
}

/**
 * A hidden roll is made here, and none of it leaves this page: metadata reaches everyone too.
 * @param {Request} request @returns {Promise<Reply>}
 */
async function ask(request) {
  if (!secret.checked || request.action?.do === "undo") return askGm(request);
  const table = await read();
  const { outcome, hidden, question } = await resolve(table, { ...request, mode: "local" }, table.reader);
  if (question) return { question };
  if (!outcome || !hidden) return askGm(request); // It rolls no dice.
  await view.log(hidden);
  hold(table.reader.gm ? { outcome, before: flagsBefore(table, outcome) } : undefined);
  return {};
}

/** Of the selected characters, the first that is this player's acts. A prop opens its sheet. */
async function select(/** @type {string[]} */ ids) {
  const table = await read().catch(() => null);
  const tokens = ids.flatMap((id) => table?.tokens.filter((one) => one.id === idOf(id)) ?? []);
  const prop = table?.props.find((one) => ids.map(idOf).includes(one.id));
  const acting = tokens.find((one) => table?.reader.gm || one.owned);
  const target = tokens.find((one) => one !== acting);
  if (acting) await view.refresh({ acting: acting.id, target: target?.id ?? null });
  else await view.refresh(prop ? { inspect: prop.id } : null);
}

async function showSettings() {
  const [role, metadata] = await retried(() => Promise.all([OBR.player.getRole(), OBR.room.getMetadata()]));
  /** @type {HTMLElement} */ (fog.parentElement).hidden = role !== "GM";
  fog.checked = Object(metadata[KEY]).fog !== false;
  view.refreshSoon();
}

function followSelection() {
  let selected = "";
  OBR.player.onChange(async ({ selection = [] }) => {
    const changed = String(selection) !== selected;
    selected = String(selection);
    showSettings();
    if (!changed || !selection.length) return;
    // One character is selected just to move it, and that shouldn't spoil the aim.
    const [first] = await retried(() => OBR.scene.items.getItems(selection));
    if (selection.length === (first?.layer === "PROP" ? 1 : 2)) select(selection);
  });
}

async function start() {
  const base = new URL(".", location.href).href;
  view = await openView(element, status, base, { read: () => read(), ask });
  const selectCurrent = async () => select((await retried(() => OBR.player.getSelection())) ?? []);
  let logged = -1;

  fog.onchange = () => changeRoom(KEY, { fog: fog.checked }).catch(view.tell);
  apply.onclick = () => {
    askGm({ made: held }).catch(view.tell);
    hold(undefined);
  };
  const { scene, room, party } = OBR;
  for (const part of [scene.items, scene.grid, scene.fog, party]) part.onChange(view.refreshSoon);
  scene.onMetadataChange(view.refreshSoon);
  scene.onReadyChange(view.refreshSoon);
  room.onMetadataChange(showSettings);
  OBR.action.onOpenChange((open) => open && selectCurrent());
  followSelection();
  await Promise.all([selectCurrent(), showSettings()]);

  listen((message, sender, self) => {
    exchange.hear(message, sender.connection);
    for (const { number, post } of (sender === self && message.log) || []) {
      if (number > logged) view.log(post, !message.earlier).catch(view.tell);
      logged = Math.max(logged, number);
    }
  });
  await send({ opened: true }, "LOCAL");
}

if (!OBR.isAvailable) {
  status.textContent =
    "This page runs inside Owlbear Rodeo. Add manifest.json, from this folder, as an extension there.";
}
OBR.onReady(() =>
  start().catch((error) => {
    status.textContent = `Pointman could not start: ${reason(error)}`;
  }),
);
