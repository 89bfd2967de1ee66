import { sandbox } from "./cli";

/** A class's folder with these files, and a case for 1697. Unless it is confined, a check trusts it. */
export function classOf(files, isConfined = false) {
  const submissions = Object.entries(files).map(([name, text]) => [`반/${name}`, text]);
  const box = sandbox({ "one.txt": "5 17\n", ...Object.fromEntries(submissions) });
  const run = (args, options) =>
    box.run(args.startsWith("check") && !isConfined ? `${args} --trust` : args, options);
  return { ...box, run };
}
