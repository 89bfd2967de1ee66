import "./styles/theme.css";
import "./styles/layout.css";
import "./styles/controls.css";
import "./styles/insight.css";
import { render } from "preact";
import { App } from "./app/app";
import { listenToPage } from "./app/page-events";
import { followAddress } from "./state/address";

followAddress();
listenToPage();
document.getElementById("fallback")?.remove();
render(<App />, document.body);
