import { serve } from "../../worker/serve";

// The projections load on demand, so this entry must share nothing, like that of the files.
serve(import("./tasks"));
