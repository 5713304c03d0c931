import { useEffect, useState } from "preact/hooks";

import { ask } from "./ask";
import type { Input, Job, Output } from "./jobs";

export interface Answer<J extends Job> {
  output?: Output<J>;
  failure?: string;
  retry: () => void;
}

type Heard<J extends Job> = Omit<Answer<J>, "retry"> & { input?: Input<J> };

/** The worker's answer for this very `input`. It is empty until that comes, and for no input. */
export function useAnswer<J extends Job>(job: J, input: Input<J> | undefined): Answer<J> {
  const [heard, setHeard] = useState<Heard<J>>({});
  const [tries, setTries] = useState(0);
  useEffect(() => {
    if (input === undefined) return;
    return ask(job, input, {
      done: (output) => setHeard({ input, output }),
      failed: (failure) => setHeard({ input, failure }),
    });
  }, [job, input, tries]);
  const retry = (): void => {
    setHeard({});
    setTries(tries + 1);
  };
  return heard.input === input
    ? { output: heard.output, failure: heard.failure, retry }
    : { retry };
}
