import type { en } from "./en";

export const ko: typeof en = {
  title: "연습",
  introduction:
    "아무것도 설치하지 않고 Python이나 JavaScript 프로그램을 여기서 채점해 보세요. 틀리면 작은 반례와 힌트를 보여 줍니다. 코드는 이 브라우저 밖으로 나가지 않습니다.",
  passedOf: (passed, all) => `${all}문제 중 ${passed}문제 통과`,
  standings: { passed: "통과", tried: "시도함" },
  unknown: (name) => `“${name}” 문제는 없습니다.`,
  all: "문제 목록",
  previous: "이전 문제",
  next: "다음 문제",

  limits: (seconds, megabytes) => `${seconds}초, ${megabytes} MB`,
  sample: (number) => `예제 ${number}`,

  language: "언어",
  compiled: "C, C++, Java",
  program: "내 프로그램",
  keys: "Ctrl+Enter로 실행하고, Shift를 함께 누르면 채점합니다. 편집기에서 나가려면 Esc 다음에 Tab을 누르세요.",
  prompt: "여기서 답을 구해 출력하세요.",
  open: "프로그램 열기",
  download: "내려받기",
  startOver: "처음부터",
  opened: (name) => `${name} 파일을 열었습니다.`,
  startedOver: "기본 코드로 되돌렸습니다.",
  undo: "되돌리기",
  notProgram: (name) => `${name} 파일은 텍스트가 아니어서 열지 않았습니다.`,
  tooLong: (name, kilobytes) =>
    `${name} 파일을 열지 않았습니다. 프로그램은 ${kilobytes} KB까지만 열 수 있습니다.`,

  run: "실행",
  check: "채점",
  stop: "중지",
  ownInput: "직접 입력",
  ownInputHelp: "비워 두면 예제를 실행합니다.",
  downloading: (done, total) =>
    `Python을 내려받는 중: ${total} MB 중 ${done} MB. 처음 한 번만 받습니다.`,
  starting: "시작하는 중…",
  running: "실행하는 중…",
  cases: (done, total) => `${total}개 중 ${done}번째 케이스`,
  shrinking: "반례를 찾았습니다. 더 작게 줄이는 중…",
  diagnosing: "원인을 찾는 중…",
  stopped: "중지했습니다.",
  notDownloaded: "내려받지 못했습니다. 인터넷 연결을 확인하세요.",
  notStarted: "여기서는 판정할 수 없습니다. 이 브라우저에서 프로그램을 시작하지 못했습니다.",
  retry: "다시 시도",

  right: "맞았습니다",
  ran: "실행 완료",
  brokenRule: "입력이 문제의 조건에 맞지 않아 출력을 채점하지 않았습니다.",
  edited: "이 결과가 나온 뒤에 프로그램이 바뀌었습니다.",
  failedBefore: "지난번에도 틀린 입력이어서 가장 먼저 실행했습니다.",
  goToLine: (line) => `${line}번째 줄로 가기`,
  fromLine: (line) => `${line}번째 줄부터`,
  moreLines: (lines) => `… ${lines}줄 더`,
  watch: "올바른 탐색 보기",
  useInput: "직접 입력에 넣기",
  copied: "복사했습니다.",
  notCopied: "브라우저가 클립보드 사용을 막았습니다. 직접 선택하거나 내려받으세요.",
  copyInput: "입력 복사",
  downloadInput: "입력 내려받기",
  scaled: (slowdown) =>
    `여기서는 기준 컴퓨터보다 ${slowdown}배 느리게 실행됩니다. 시간과 제한은 그에 맞게 환산했습니다.`,
  useCli: "내 컴퓨터에서 gridwave 명령으로 확인할 수 있습니다.",

  compiledHelp:
    "브라우저에서는 컴파일할 수 없습니다. 전체 채점은 내 컴퓨터에서 이 명령으로 하세요.",
  copyCommand: "명령 복사",
  pasteHelp: "또는 아래 입력으로 프로그램을 실행하고 그 출력을 붙여 넣으세요.",
  size: "입력 크기",
  tiers: { small: "작게", medium: "중간", largest: "최대" },
  another: "다른 입력",
  pasted: "내 프로그램의 출력",
  judge: "출력 채점",
  pastedRight: "이 입력에서는 맞았습니다. 입력 하나만으로는 전체 채점이 되지 않습니다.",

  credit:
    "Python은 CPython(PSF 라이선스)으로 만든 Pyodide(Mozilla Public License 2.0)에서 실행됩니다.",
  licences: "라이선스와 소스",
};
