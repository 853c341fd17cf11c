// Passes with deliberate faults.
#pragma once

namespace plumb {

/// Registers `plant{fault=F op=NAME}`, where F is what happens to each such op:
///
///   swap      it becomes the op named by the option `to`
///   bypass    its last operand takes the place of its result
///   overrun   its second operand, a loop's upper bound, grows by 1
///   underrun  its first operand, a loop's lower bound, shrinks by 1
///   retype    its result becomes an i7
///   reject    the pass fails to legalize it
///   leave     nothing
///   guard     no fault: a float min or max `vector.reduction` gets the guards for NaN that its
///             lowering to SPIR-V lacks
///   crash, hang, hog   the pass faults, spins, or allocates without end
///
/// `tosa-to-tensor{fault=F op=NAME}` is the same pass under a real one's name.
void registerPlantedFaults();

} // namespace plumb
