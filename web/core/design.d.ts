/** The types of the page's state, actions, questions and feature hooks. See
 * docs/architecture.md. */

import type { Ask, Message, Offer, Questions, Reply, Request, Stage, Text } from "../types.js";

declare global {
  /** All that the page knows. Each feature adds its own keys, in a state.d.ts of its own. */
  interface State {
    // These are in the link, and docs/links.md describes them.
    game: string;
    position: string;
    moves: string[];
    misere: boolean;
    view: string;
    answers: string;
    present: boolean;
    embed: boolean;
    lang: string;
    /** With the visitor's game, the name of the game file that is open. */
    example: string;

    features: Feature[];
    /** The game file that is being played. It is empty for a built-in game, and before Run. */
    source: string;
    /** A hash of `source` that ignores its comments. It means nothing while `source` is empty. */
    digest: string;
    /** Names where the game file came from. Files with different values here never share a worker,
     * so a stranger's file cannot tamper with the next one. */
    origin: string;
    /** For each entry of the games menu, the position and moves to restore on coming back to it. */
    places: Record<string, Change | undefined>;
    /** The move under the pointer or the focus. */
    lit: Offer | null;
    revealed: boolean;
    /** The seconds that Keep going has granted to each search, or 0 for the usual budget. */
    patience: number;
    /** How many keystrokes have changed the position since the typing last paused. */
    keystrokes: number;
    notice: Text | null;
    /** The open dialog's name, and the text that the dialog named "copy" offers. */
    dialog: string;
    toCopy: string;

    /** Each open question by name, with its answer so far. */
    asked: Record<string, Answer | undefined>;
    requestOnce: Question | null;

    // The world outside reports these.
    saved: Saved;
    python: {
      hasStarted: boolean;
      hasFailed: boolean;
      /** The share of each worker's runtime that has arrived, while it is loading. */
      solverLoading: number | null;
      runnerLoading: number | null;
    };
    screen: { width: number; panelWidth: number; textScale: number; isPaper: boolean };
    /** True if the messages that load after the first render could not be fetched. */
    lacksWords: boolean;
    offline: "" | "ready" | "outdated" | "updating";
    site: { address: string; licences: string; languages: readonly string[] };
  }

  interface Saved {
    records: Record<string, Record<string, unknown> | undefined>;
    /** The records that the browser would not store, which are lost when the tab closes. */
    unsaved: string[];
  }

  /** For a field of saved records, how to combine the values that two tabs have given it. */
  type Merges = Record<string, (stored: never, unsaved: never) => unknown>;

  /** What an entry in the history keeps beside its address: the values that `inHistory` gives, and
   * the records that the browser would not store, which can survive a reload only here. */
  type HistoryEntry = Change & { unsaved?: Saved["records"] };

  /** New values for some keys of the state, and what should happen once they are set. */
  interface Change extends Partial<State> {
    /** Consecutive changes with the same `edit`, such as keystrokes, share one entry in the
     * browser's history. The value "amend" always updates the current entry. */
    edit?: string;
    /** A CSS selector for the control to focus once it is drawn. */
    focus?: string;
    /** Something to do once, such as copying a text. */
    effect?: () => void;
  }
  type Action = Change | ((state: State) => Change | undefined);

  interface QuestionOf<Name extends Ask> {
    request: Request<Name>;
    /** Changing this value asks the same request again. */
    attempt?: unknown;
    /** While this question is pending, the previous answer is shown only if its topic was the
     * same. */
    topic?: unknown;
    /** The view hides the result itself, so it may go on showing a previous answer that was fetched
     * before answers were hidden. */
    masksOldAnswer?: boolean;
    /** The view shows progress and Stop itself, so the status line leaves this question out. */
    hasOwnStatus?: boolean;
    /** Visitors' code in different lanes runs at the same time. The runner is lane 0. */
    lane?: number;
    /** While this returns true, the question stays at the front of the queue, for up to 200 ms.
     * A question about the position without it also waits for a pause in the typing. */
    isUrgent?(reply: Reply<Questions[Name]["answer"]>): boolean;
    /** While this returns true, the page waits up to 60 ms for more of the answer before it is drawn. */
    isAwaited?(value: unknown): boolean;
    /** The milliseconds for which it leaves Python idle once it is no longer urgent. */
    rest?: number;
    onAnswer?(value: Questions[Name]["answer"]): Action;
    onError?(error: Message): Action;
  }
  type Question = { [Name in Ask]: QuestionOf<Name> }[Ask];
  type Asking = Record<string, Question | false | null | undefined>;

  interface Answer<Value = unknown> {
    question?: Question;
    /** The best answer so far. */
    value: Value | null;
    /** The answer to the question before, to show while waiting. */
    previous: Value | null;
    done: boolean;
    error: Message | null;
    /** A message that says why the work may never end. It is still shown after Stop. */
    warning?: Message;
    moreSeconds?: number;
    broken?: Reply["broken"];
    progress?: number;
    stage?: Stage;
    /** The question has been pending for long enough that the page shows its progress. */
    isSlow?: boolean;
    /** It has had to wait for a pause in the typing, or it replaces one that was already late. */
    isOverdue?: boolean;
  }

  /** Runs `action` after `delay` milliseconds. The wait starts again whenever `key` changes. */
  interface Timer {
    key: unknown;
    delay: number;
    action: Action;
  }

  /** What a tab shows. Its questions are asked only while it is on the screen. */
  interface Panel {
    view(state: State): unknown;
    questions?(state: State): Asking;
  }

  /** The templates of the left column, by name and in order. */
  type Side = Record<string, unknown>;

  /** What a feature may add to the page. Every hook is pure, except `afterDraw` and `listen`. */
  interface Hooks {
    /** Called after every action, repeatedly, until it changes nothing. It returns any further
     * change that is needed to keep the state consistent. */
    follow?(state: State, before: State): Change | undefined;
    questions?(state: State): Asking;
    timers?(state: State): Record<string, Timer | false | null | undefined>;

    panel?: Panel;
    dialogs?: Record<string, (state: State) => unknown>;

    // `gather` collects these from every feature.
    headerItem?(state: State): unknown;
    classroomItem?(state: State): unknown;
    /** A button before the Classroom menu. */
    toolItem?(state: State): unknown;
    /** A line of the games menu, which opens a dialog. */
    menuLine?(state: State): [dialog: string, label: Text];
    /** Stands before the two columns. */
    pane?(state: State): unknown;
    /** Stands after the rest of the page. */
    appendix?(state: State): unknown;
    /** Classes for the element around the whole page. A style that asked with `:has()` what the page
     * contains would have the browser restyle all of it after every change. */
    pageClasses?(state: State): string[];
    keys?(state: State): [keys: string, meaning: string][];
    showsEditor?(state: State): boolean;

    // `through` passes a value through these, and each gives it back, changed or not.
    side?(state: State, side: Side): Side;
    openPanel?(state: State, panel: Panel | undefined): Panel | undefined;
    /** The names of the only parts of the page to show. See core/parts.js. */
    onlyParts?(state: State, parts: string[] | undefined): string[] | undefined;
    /** Pieces of code. Steps marks each line that contains one, and brings it into view. */
    quotedCode?(state: State, quotes: string[]): string[];
    /** The button that ends a lesson by leading to a problem. Pressing it also applies `leaving`. */
    nextProblem?(state: State, offer: unknown, leaving: Change): unknown;
    isHidden?(state: State, isHidden: boolean): boolean;
    /** Values that the address bar, and Share, carry in place of the state's own. */
    inAddress?(state: State, values: Change): Change;
    inShare?(state: State, values: Change): Change;
    /** What an entry in the history keeps beside its address. Back and a reload prefer these values,
     * and a copy of the address does not have them. */
    inHistory?(state: State, remembered: Change): Change;
    /** What is restored when the visitor comes back to this game from another. */
    place?(state: State, place: Change): Change;
    /** The position as a recorded run is given it. It may be written differently, as with names. */
    recordedPosition?(state: State, position: string): string;
    onArrive?(state: State, change: Change, hash: string): Change;
    /** A line of More games has been chosen. */
    onChoose?(state: State, change: Change, line: import("../types.js").MenuLine): Change;
    onBegin?(state: State, change: Change): Change;
    onMove?(state: State, change: Change, moves: string[]): Change;

    /** Scrolling and the like, which must wait until the page is drawn. */
    afterDraw?(state: State, drawnBefore: State | undefined): void;
    /** Adds listeners to the window. It is called once. */
    listen?(now: () => State): void;
  }

  interface Feature extends Hooks {
    name: string;
    /** The feature's keys in the link, with their defaults. A link omits a key that has its
     * default. */
    link?: Partial<State>;
    /** Its other keys, with their first values. */
    state?: Partial<State>;
    /** Keys that go back to these values whenever the position on the board changes. */
    perScene?: Partial<State>;
    /** A tab for its `panel`. The feature's name is the link's `view`. */
    tab?: {
      title: string;
      order: number;
      /** The panel hides answers itself. Any other panel is covered completely while they are
       * hidden. */
      isDiscreet?: boolean;
      needsNoPosition?: boolean;
      /** The panel shows code, so the game file editor beside it starts folded. */
      showsCode?: boolean;
      /** It can run the visitor's solution, and this is the label of the button that takes it there. */
      solutionButton?: string;
      /** It takes the whole width. These parts of the left column stay, on one line. */
      line?: string[];
      isOffered?(state: State): boolean;
    };
    /** Fetches the hooks that the first render does not need. They replace any of the same name. */
    load?(): Promise<{ hooks: Hooks }>;
    /** Whether to fetch them now, although its tab is not open. */
    isNeeded?(state: State): boolean;
    /** The feature is too large to prefetch, so it is fetched only when it is needed. */
    isLarge?: boolean;
    merges?: Merges;
    /** Set by the store, when `load` has ended. */
    loaded?: "whole" | "failed";
  }
}
