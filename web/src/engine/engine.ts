/** One run within a worker. It keeps its order and its pages until it is ended, whatever other runs do there. */

import { type Channel, Ended, ignoreEnding } from "./channel";
import type { Calls } from "./protocol";

type Result<Name extends keyof Calls> = Awaited<ReturnType<Calls[Name]>>;

let runs = 0;

export class Engine {
  private readonly run = ++runs;
  private isEnded = false;

  constructor(private readonly channel: Channel) {}

  call<Name extends keyof Calls>(name: Name, ...inputs: Parameters<Calls[Name]>): Promise<Result<Name>> {
    if (this.isEnded) return Promise.reject(new Ended());
    return this.channel.send({ run: this.run, name, inputs }) as Promise<Result<Name>>;
  }

  end(): void {
    this.call("end").catch(ignoreEnding);
    this.isEnded = true;
  }
}
