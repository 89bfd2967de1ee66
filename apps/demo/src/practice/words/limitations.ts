import type { Wording } from "@gridwave/formats/text";
import type { Limitation } from "../run/protocol";

/** Why a run in the browser shows nothing either way. */
export const LIMITATIONS: Record<Limitation, Wording> = {
  stack: {
    en: "The program went deeper than the browser's stack allows. A judge's stack is far deeper, so it may be right, unless its recursion never ends.",
    ko: "브라우저의 스택이 허용하는 깊이를 넘었습니다. 채점기의 스택은 훨씬 깊으므로, 재귀가 끝나기만 한다면 맞는 프로그램일 수 있습니다.",
  },
  memory: {
    en: "The program asked for more memory than the browser can safely give it.",
    ko: "브라우저가 안전하게 내줄 수 있는 것보다 많은 메모리를 요청했습니다.",
  },
  module: {
    en: "The program uses a module or a function that the browser does not have.",
    ko: "브라우저에 없는 모듈이나 함수를 사용합니다.",
  },
  threads: {
    en: "The program runs threads side by side, and Python in a browser has only one.",
    ko: "여러 스레드를 동시에 실행하는데, 브라우저의 Python에는 스레드가 하나뿐입니다.",
  },
  integers: {
    en: "The program needs a 64-bit size or C integer, and Python in a browser has 32-bit ones.",
    ko: "64비트 크기나 C 정수가 필요한데, 브라우저의 Python은 32비트입니다.",
  },
  speed: {
    en: "This device is too slow or too busy to give the program its full time.",
    ko: "이 기기가 너무 느리거나 바빠서 제한 시간을 온전히 줄 수 없습니다.",
  },
};
