/** How the outcome of a call is compared with the reference's. By default, only what it returns is, and exactly. */
export interface Comparison {
  /** Numbers that differ by at most this much are equal. */
  tolerance?: number;
  /** The order of the list that is returned does not matter. With "deep", nor does that of the lists inside it. */
  anyOrder?: boolean | "deep";
  /** The arguments have to be left as the reference leaves them, be that changed in place or untouched. */
  compareArgs?: boolean;
  /**
   * Where the reference throws an error, a solution has to throw one too: any error, one of the same class ("name"),
   * or one with the same message ("message").
   */
  throws?: boolean | "name" | "message";
}
