import { writeFileSync } from "node:fs";
import { homedir, tmpdir } from "node:os";
import { dirname, resolve } from "node:path";
import { verbatim } from "@gridwave/formats/text";
import type { Wording } from "@gridwave/judge";
import { CliError } from "../../errors";
import { warn } from "../../io/output";
import type { CheckFlags } from "../flags";
import type { Host } from "../run/host";
import { locate } from "../run/locate";
import { runLimited } from "../run/run-limited";
import { thisHost, Workspace } from "../run/workspace";
import { isFolder } from "../submissions/files";
import { Unconfinable } from "../unrunnable";
import { bubblewrap } from "./bubblewrap";
import { sandboxExec } from "./sandbox-exec";

/** A host that confines, or else why there is none and what would mend that. */
export type Confinement = { readonly host: Host } | { readonly obstacle: Wording };

const OBSTACLES = {
  noBubblewrap: {
    en: "bwrap is not on the PATH. Install the bubblewrap package",
    ko: "PATH에 bwrap이 없습니다. bubblewrap 패키지를 설치하세요",
  },
  bubblewrap: (cause: Wording): Wording => ({
    en: `bubblewrap failed its trial (${cause.en}). It must be 0.7 or later, and allowed to make user namespaces, which a container or AppArmor can forbid`,
    ko: `bubblewrap 시험 실행에 실패했습니다 (${cause.ko}). 0.7 이상이어야 하고, 컨테이너나 AppArmor가 사용자 네임스페이스를 허용해야 합니다`,
  }),
  sandboxExec: (cause: Wording): Wording => ({
    en: `sandbox-exec failed its trial (${cause.en}). It cannot be used within another sandbox`,
    ko: `sandbox-exec 시험 실행에 실패했습니다 (${cause.ko}). 다른 샌드박스 안에서는 쓸 수 없습니다`,
  }),
  otherSystem: {
    en: "that needs Linux or macOS. On Windows, use WSL 2 with the bubblewrap package",
    ko: "격리에는 Linux나 macOS가 필요합니다. Windows에서는 WSL 2에 bubblewrap 패키지를 설치해 쓰세요",
  },
};

/**
 * The host to run submissions, and a problem folder's programs, on.
 * @param words The files and folders that the user has named.
 * @throws {CliError} If there are several, and they can be neither confined nor trusted.
 */
export async function hostFor(
  words: readonly string[],
  submissions: number,
  { trust, cases }: Pick<CheckFlags, "trust" | "cases">,
): Promise<Host> {
  if (trust) return thisHost;
  const named = [...words, ...(cases === undefined ? [] : [cases])].map((word) => resolve(word));
  const found = await confinement(
    named.flatMap((path) => (isFolder(path) ? path : [path, dirname(path)])),
  );
  if ("host" in found) return found.host;
  const { en, ko } = found.obstacle;
  if (submissions > 1) {
    throw new CliError({
      en: `cannot confine these ${submissions} programs: ${en}. Or add --trust to run them with your rights`,
      ko: `프로그램 ${submissions}개를 격리할 수 없습니다: ${ko}. 내 권한으로 그냥 실행하려면 --trust를 붙이세요`,
    });
  }
  const note = {
    en: `running it with your rights: ${en}`,
    ko: `격리 없이 내 권한으로 실행합니다: ${ko}`,
  };
  if (process.stderr.isTTY) warn(note);
  return thisHost;
}

/**
 * Finds a way to confine programs, by trying it.
 * @param secrets Files and folders to hide even if they lie among the system's or a toolchain's.
 */
export async function confinement(
  secrets: readonly string[] = [],
  plain: Host = thisHost,
): Promise<Confinement> {
  const hidden = [homedir(), tmpdir(), process.cwd(), ...secrets];
  if (plain.platform === "darwin") {
    const host = sandboxExec(
      plain,
      locate("sandbox-exec", plain) ?? "/usr/bin/sandbox-exec",
      hidden,
    );
    const cause = await faultOf(host);
    return cause ? { obstacle: OBSTACLES.sandboxExec(cause) } : { host };
  }
  if (plain.platform !== "linux") return { obstacle: OBSTACLES.otherSystem };
  const bwrap = locate("bwrap", plain);
  if (!bwrap) return { obstacle: OBSTACLES.noBubblewrap };
  // In a container, root may lack the privilege to do more than any user can.
  const [usual, asRoot] = [false, true].map((leavesRoot) =>
    bubblewrap(plain, { bwrap, hidden, leavesRoot }),
  );
  const isRoot = process.getuid?.() === 0;
  const [cause, causeAsRoot] = await Promise.all([
    faultOf(usual),
    isRoot ? faultOf(asRoot) : undefined,
  ]);
  return cause
    ? { obstacle: OBSTACLES.bubblewrap(cause) }
    : { host: isRoot && !causeAsRoot ? asRoot : usual };
}

/** Nothing if a command can read its own file, and not one beside its folder. */
async function faultOf(host: Host): Promise<Wording | undefined> {
  const workspace = new Workspace(host);
  try {
    const outside = workspace.newPath("outside");
    writeFileSync(outside, "outside\n");
    workspace.write("inside", "inside\n");
    const { output, errors } = await runLimited(workspace, {
      argv: [
        "/bin/sh",
        "-c",
        'for file; do read -r word < "$file" && echo "$word"; done',
        "sh",
        "inside",
        outside,
      ],
      view: { folder: workspace.programFolder, toolchain: [] },
      seconds: 10,
      megabytes: Infinity,
    });
    if (output === "inside\n") return undefined;
    if (output) return { en: "it shut no file out", ko: "파일 접근을 막지 못했습니다" };
    const [said] = errors.split("\n", 1);
    return said ? verbatim(said) : { en: "it ran nothing", ko: "아무것도 실행하지 못했습니다" };
  } catch (error) {
    return error instanceof Unconfinable ? error.cause : verbatim(String(error));
  } finally {
    workspace.close();
  }
}
