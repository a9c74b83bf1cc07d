// The points of a match, while it is played and at its end.
import { type Match, placingsOf, winnerOf, setterOf } from "@wordnook/core/games/hangman";
import { html, nothing, type TemplateResult } from "lit";
import type { TogetherMessages } from "../../messages/en.ts";

function nameOfSide({ lineup }: Match, side: number, together: TogetherMessages): string {
  return lineup === "two-players" ? together.player(side + 1) : together.team(side + 1);
}

/** Marks the side whose turn it is or, once a word has ended, the one that scored. */
export function drawSides(match: Match, together: TogetherMessages): TemplateResult | typeof nothing {
  if (match.points.length < 2) return nothing;
  const marked = match.ended ? match.ended.scorer : match.turn;
  const sides = match.points.map(
    (points, side) =>
      html`<li aria-current=${side === marked ? "true" : nothing}>
        ${nameOfSide(match, side, together)} <b>${points}</b>
      </li>`,
  );
  return html`<ol class="teams" aria-label=${together.scoreboard}>
    ${sides}
  </ol>`;
}

/** Whose turn it is or, once a word has ended, who scored. A room without teams is told neither. */
export function sayTurn(match: Match, together: TogetherMessages): string {
  const { points, ended, turn } = match;
  if (points.length < 2) return "";
  if (!ended) return together.turnOf(nameOfSide(match, turn, together));
  return ended.scorer === undefined ? together.noPoint : together.pointFor(nameOfSide(match, ended.scorer, together));
}

/** Which of two players types the next word. */
export function saySetter(match: Match, together: TogetherMessages): string | undefined {
  const setter = setterOf(match);
  if (setter === undefined) return undefined;
  return together.sets(nameOfSide(match, setter, together), nameOfSide(match, match.turn, together));
}

/** `tally` is the headline where there are no sides to compare. */
export function drawStandings(match: Match, tally: string, together: TogetherMessages): TemplateResult {
  if (match.points.length < 2) return html`<h2>${tally}</h2>`;
  const placings = placingsOf(match);
  const winner = winnerOf(match);
  const rows = placings.map(
    ({ side, points, place }) =>
      html`<li class=${place === 1 ? "first" : nothing}>
        <span>${place}.</span> ${nameOfSide(match, side, together)} <b>${points}</b>
      </li>`,
  );
  return html`<h2>${winner === undefined ? together.draw : together.wins(nameOfSide(match, winner, together))}</h2>
    <ol>
      ${rows}
    </ol>`;
}
