import { render } from "preact";
import { App } from "./app.js";
import { keepFocus } from "./keyboard.js";
import "./styles/page.css";
import "./styles/layout.css";
import "./styles/board.css";

render(<App />, document.body);
keepFocus();
