import { tasks } from "@/lib/services/platform/tasks";
import { answerTasks } from "./messages";

answerTasks(tasks);
