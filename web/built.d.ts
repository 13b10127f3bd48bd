/** More constants that the build fills in. */
declare const IS_ONE_FILE: boolean;
declare const PAGE_STAMP: string;
