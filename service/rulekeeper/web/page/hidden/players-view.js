/**
 * Seeing the table as a player does. The GM's browser takes a second seat, a viewer's, so the page
 * filters nothing: it shows what the server sends to anyone who is not the GM.
 */

import { ask } from "../common/dialogs.js";
import { button, h } from "../common/dom.js";
import { tr } from "../labels/language.js";
import { findItem } from "../common/lookups.js";
import { allSeats, findSeat, forgetSeat, keepSeat, seatLink, seatName } from "../common/seats.js";

export function playersViewButton(app, kind = "") {
  const look = async () => {
    const seat = (await keptView(app)) ?? (await newView(app));
    if (!seat) return;
    keepSeat({ ...seat, language: app.language });
    location.hash = seatLink(seat);
  };
  return app.may("GM") && button(tr("See as a player"), (event) => app.tray.run(event, look), kind);
}

/** The seat that this browser made before, unless it has been revoked. */
async function keptView(app) {
  const seat = allSeats().find(({ gmSeat }) => gmSeat === seatName(app.seat));
  if (!seat) return null;
  if (await findItem(app, "tokens", {}, ({ id }) => id === seat.caller.id)) return seat;
  forgetSeat(seat);
  return null;
}

async function newView({ game, info, seat }) {
  const name = tr("Players' view");
  const question = tr(
    "This adds a viewer's seat named “{name}”, which the log will mention. It is sent just what the players are sent, and can change nothing.",
    { name },
  );
  if (!(await ask(tr("See as a player"), question))) return null;
  const { token, id, role, label, characters } = await game.issueToken("VIEWER", name);
  const caller = { id, role, label, characters };
  const { publicKey } = game;
  return { id: game.id, token, name: info.name, caller, publicKey, gmSeat: seatName(seat) };
}

/** Says which view this is, with the way back. It is nothing in any other seat. */
export function playersViewBanner({ seat }) {
  const gm = seat.gmSeat && findSeat(seat.gmSeat);
  return (
    gm &&
    h(
      "p.notice.players-view",
      h("strong", tr("You see what the players see.")),
      button(tr("Back to the GM's view"), () => (location.hash = seatLink(gm))),
    )
  );
}
