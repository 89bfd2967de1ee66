import type { Wording } from "@gridwave/judge";
import { CliError } from "../errors";

/** This machine cannot build or run a program. It is never the program's fault. */
export class Unrunnable extends CliError {}

/** A command works only unconfined. */
export class Unconfinable extends Unrunnable {
  constructor(
    command: string,
    override readonly cause: Wording,
  ) {
    super({
      en: `${command} does not work confined (${cause.en}); --trust runs it with your rights`,
      ko: `${command} 명령이 격리된 상태에서는 동작하지 않습니다 (${cause.ko}). --trust를 붙이면 내 권한으로 실행합니다`,
    });
  }
}
