/** Stands for the lesson that suits the game, until the lessons have loaded and one can be chosen. */
export const SUITED = "suited";

/** @type {Change} */
export const startLesson = { lesson: SUITED, slide: "", isSlideDue: true, focus: "#guide .next" };
