import type { JSX } from "preact";
import { Chip } from "../../components/controls";
import { navigate } from "../../state/address";
import { words } from "../../state/preferences";

/** The Path tab has a map of costs and a heightmap, each with its own work. */
export function PathKinds({ shown }: { shown: "path" | "trail" }): JSX.Element {
  return (
    <div class="row kinds">
      {(["path", "trail"] as const).map((kind) => (
        <Chip
          key={kind}
          label={words.value.pathKinds[kind]}
          isPressed={kind === shown}
          onClick={() => navigate(kind)}
        />
      ))}
    </div>
  );
}
