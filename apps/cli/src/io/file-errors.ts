import { getSystemErrorMap } from "node:util";
import type { Wording } from "@gridwave/formats/text";
import { verbatim } from "@gridwave/formats/text";
import { CliError } from "../errors";

export const IS_FOLDER = { en: "it is a folder", ko: "폴더입니다" };

/** The system words its errors in English only. */
const KOREAN_CAUSES: Record<string, string | undefined> = {
  ENOENT: "그런 파일이나 폴더가 없습니다",
  ENOTDIR: "폴더여야 할 자리에 파일이 있습니다",
  EEXIST: "같은 이름의 파일이 이미 있습니다",
  EACCES: "권한이 없습니다",
  EPERM: "허용되지 않는 작업입니다",
  EROFS: "읽기 전용 파일 시스템입니다",
  ENOSPC: "디스크에 남은 공간이 없습니다",
  EFBIG: "파일이 너무 큽니다",
  EBUSY: "다른 프로그램이 쓰고 있습니다",
  ELOOP: "심볼릭 링크가 너무 여러 번 이어집니다",
  ENAMETOOLONG: "이름이 너무 깁니다",
  EMFILE: "열린 파일이 너무 많습니다",
  EBADF: "이 용도로 열린 파일이 아닙니다",
  EIO: "입출력 오류가 났습니다",
};

export function causeInKorean(code = ""): string {
  return KOREAN_CAUSES[code] ?? `시스템 오류가 났습니다 (${code})`;
}

export function cannotRead(path: string): Wording {
  return { en: `cannot read ${path}`, ko: `${path} 경로를 읽을 수 없습니다` };
}

export function cannotWrite(file: string): Wording {
  return { en: `cannot write ${file}`, ko: `${file} 파일을 쓸 수 없습니다` };
}

export function cannotWriteTo(folder: string): Wording {
  return { en: `cannot write to ${folder}`, ko: `${folder} 폴더에 쓸 수 없습니다` };
}

export function cannotRun(command: string): Wording {
  return { en: `cannot run ${command}`, ko: `${command} 명령을 실행할 수 없습니다` };
}

export function failed(action: Wording, cause: Wording): CliError {
  return new CliError({ en: `${action.en}: ${cause.en}`, ko: `${action.ko}: ${cause.ko}` });
}

/** The system's refusal as bad input. Any other error is passed on as it is. */
export function fileError(action: Wording, error: unknown): unknown {
  const { errno = 0, code } = error as NodeJS.ErrnoException;
  if (code === "EISDIR") return failed(action, IS_FOLDER);
  const en = getSystemErrorMap().get(errno)?.[1];
  return en ? failed(action, { en, ko: causeInKorean(code) }) : error;
}

/** @param name A file's, or else the words for what is measured. */
export function checkBytes(name: string | Wording, bytes: number, limit: number): void {
  if (bytes <= limit) return;
  throw failed(typeof name === "string" ? verbatim(name) : name, {
    en: `${bytes} bytes is past the limit of ${limit}`,
    ko: `${bytes}바이트는 한도인 ${limit}바이트를 넘습니다`,
  });
}

/** Nothing if the system refuses. */
export function attempt<Value>(call: () => Value): Value | undefined {
  try {
    return call();
  } catch {
    return undefined;
  }
}
