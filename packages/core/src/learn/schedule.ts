import type { Review } from "../progress/formats.ts";
import {
  dueAt,
  isMissed,
  localDay,
  type Memories,
  type Memory,
  remember,
  startOfDay,
  type State,
  stateOf,
  type TopicCounts,
  tally,
} from "./memory.ts";
import type { Question } from "./topic.ts";

const PRACTICE_LENGTH = 5;

/** How far a topic has been learnt. */
export interface Standing extends TopicCounts {
  readonly total: number;
  /** New questions that today still brings. */
  readonly fresh: number;
}

/** A line of the study list. */
export interface StudyItem {
  readonly question: Question;
  readonly state: State;
  /** Absent while it is new. */
  readonly dueAt: number | undefined;
}

/** Which of a topic's questions to ask, and when. */
export class Schedule {
  readonly #questions: readonly Question[];
  readonly #memories: Memories;
  readonly #newPerDay: number;

  /** New questions come in the order given. */
  constructor(questions: readonly Question[], memories: Memories, newPerDay: number) {
    this.#questions = questions;
    this.#memories = memories;
    this.#newPerDay = newPerDay;
  }

  record(review: Review): void {
    remember(this.#memories, review);
  }

  standing(now: number): Standing {
    const memories = this.#seen().map(([, memory]) => memory);
    return { ...tally(memories, now), total: this.#questions.length, fresh: this.#fresh(now).length };
  }

  itemOf(question: Question): StudyItem {
    const memory = this.#memories.get(question.code);
    return { question, state: stateOf(memory), dueAt: memory && dueAt(memory) };
  }

  /**
   * What is due, longest overdue first, then today's new questions. Whatever was missed last time leads, even before
   * its minutes are up, but that alone starts no lesson.
   */
  agenda(now: number): Question[] {
    const seen = this.#seen().map(([question, memory]) => ({ question, memory, due: dueAt(memory) }));
    const fresh = this.#fresh(now);
    if (fresh.length === 0 && seen.every(({ due }) => due > now)) return [];
    const reviews = seen
      .filter(({ memory, due }) => due <= now || isMissed(memory))
      .toSorted((first, second) => urgency(second.memory) - urgency(first.memory) || first.due - second.due);
    return [...reviews.map(({ question }) => question), ...fresh];
  }

  /** A few questions to practise when nothing is due. */
  weakest(): Question[] {
    return this.#seen()
      .toSorted(
        ([, first], [, second]) => urgency(second) - urgency(first) || first.model.stability - second.model.stability,
      )
      .slice(0, PRACTICE_LENGTH)
      .map(([question]) => question);
  }

  /** The time until there is more to do, if there ever will be. */
  waitMs(now: number): number | undefined {
    const seen = this.#seen();
    const nextNew = this.#newPerDay > 0 && seen.length < this.#questions.length ? startOfDay(now, 1) : Infinity;
    const next = seen.reduce((soonest, [, memory]) => Math.min(soonest, dueAt(memory)), nextNew);
    return next < Infinity ? next - now : undefined;
  }

  /** The same questions, led by those that were missed last time. */
  missedFirst(questions: readonly Question[]): Question[] {
    const rank = ({ code }: Question): number => urgency(this.#memories.get(code));
    return questions.toSorted((first, second) => rank(second) - rank(first));
  }

  /** When the last answer to any of the questions was given. */
  lastAt(): number {
    return this.#seen().reduce((latest, [, { lastAt }]) => Math.max(latest, lastAt), 0);
  }

  #seen(): [Question, Memory][] {
    return this.#questions.flatMap((question) => {
      const memory = this.#memories.get(question.code);
      return memory ? [[question, memory]] : [];
    });
  }

  #fresh(now: number): Question[] {
    const today = localDay(now);
    const begunToday = this.#seen().filter(([, { firstDay }]) => firstDay === today).length;
    const unseen = this.#questions.filter(({ code }) => !this.#memories.has(code));
    return unseen.slice(0, Math.max(0, this.#newPerDay - begunToday));
  }
}

/** 2 for a miss, and 1 for a miss that a retry on the same day put right. */
function urgency(memory: Memory | undefined): number {
  return memory ? Number(isMissed(memory)) + Number(memory.missedOn === memory.lastDay) : 0;
}
