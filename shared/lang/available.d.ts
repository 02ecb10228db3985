/** The server writes available.js: the code of each language that has a file in this folder. */
declare const codes: string[];
export default codes;
