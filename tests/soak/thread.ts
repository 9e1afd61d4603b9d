import "./seat.ts";
import { serve } from "../../tools/preview/world/headless/serve.ts";

// The bundler points this name at the built system.
void serve(() => import("built-system"));
