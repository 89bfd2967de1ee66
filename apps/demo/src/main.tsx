import "./styles/theme.css";
import "./styles/layout.css";
import "./styles/controls.css";
import "./styles/insight.css";
import { render } from "preact";
import { App } from "./components/app";
import { Session } from "./state/session";

const session = await Session.begin();
document.getElementById("fallback")?.remove();
render(<App session={session} />, document.getElementById("app") as HTMLElement);
