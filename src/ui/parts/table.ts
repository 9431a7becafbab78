/** What goes with cards wherever they are shown. */

export { PauseDialog } from '../dialogs/PauseDialog'
export { InspectionDialog } from '../inspection/InspectionDialog'
