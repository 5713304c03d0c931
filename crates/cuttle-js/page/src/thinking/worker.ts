import { JOBS, type Progress, type Reply, type Request } from "./jobs";

const wanted = new Set<number>();
const reply: (message: Reply) => void = (message) => postMessage(message);
const nextTask = (): Promise<void> => new Promise((resolve) => setTimeout(resolve));

async function serve(request: Request): Promise<void> {
  const { id } = request;
  if (request.job === "stop") return void wanted.delete(id);
  wanted.add(id);
  // Requests pile up while a job runs. Those that were since stopped are not begun.
  await nextTask();
  const report: Progress["report"] = async (reviewed) => {
    if (reviewed) reply({ id, reviewed });
    await nextTask();
    return wanted.has(id);
  };
  try {
    if (!wanted.has(id)) return;
    reply({ id, output: await JOBS[request.job](request.input as never, { report }) });
  } catch (error) {
    const { message, name } = error as Error;
    reply({ id, failure: message, refused: name === "CuttleError" });
  } finally {
    wanted.delete(id);
  }
}

onmessage = ({ data }: MessageEvent<Request>) => void serve(data);
