/** The messages that the first picture does not need. They are fetched while Python is. */

export const words = JSON.parse(LATER_WORDS);
