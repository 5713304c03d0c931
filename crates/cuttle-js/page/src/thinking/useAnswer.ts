import { useEffect, useState } from "preact/hooks";

import { ask } from "./ask";
import type { Input, Job, Output } from "./jobs";

interface Answer<J extends Job> {
  output?: Output<J>;
  failure?: string;
}

/** The worker's answer for this very `input`. It is empty until that comes, and for no input. */
export function useAnswer<J extends Job>(job: J, input: Input<J> | undefined): Answer<J> {
  const [answer, setAnswer] = useState<Answer<J> & { input?: Input<J> }>({});
  useEffect(() => {
    if (input === undefined) return;
    return ask(job, input, {
      done: (output) => setAnswer({ input, output }),
      failed: (failure) => setAnswer({ input, failure }),
    });
  }, [job, input]);
  return answer.input === input ? answer : {};
}
