/** One thing that `check` sets out to prove. It holds if there are no problems. */
export interface Proof {
  claim: string;
  /** Each may take several lines. */
  problems: string[];
  /** Worth knowing, but no reason to fail. */
  notes?: string[];
}
