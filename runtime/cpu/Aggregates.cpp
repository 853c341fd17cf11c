#include "runtime/cpu/Aggregates.h"

#include "llvm/ADT/SmallPtrSet.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InstIterator.h"

#include <map>

namespace plumb {
namespace {

using namespace llvm;
/// The indices that lead from an aggregate to one of its scalars.
using Path = SmallVector<unsigned, 4>;

bool onlyMovesFields(const Value *value) {
  return isa<InsertValueInst, ExtractValueInst, PHINode>(value) &&
         value->getType()->isAggregateType();
}

class Scalarizer {
public:
  /// Any instruction that it needs goes before `user`.
  Value *field(Value *whole, Path path, Instruction *user) {
    while (!path.empty()) {
      if (auto *insert = dyn_cast<InsertValueInst>(whole)) {
        bool wrote = ArrayRef(path).take_front(insert->getNumIndices()) == insert->getIndices();
        whole = wrote ? insert->getInsertedValueOperand() : insert->getAggregateOperand();
        path.erase(path.begin(), path.begin() + (wrote ? insert->getNumIndices() : 0));
      } else if (auto *extract = dyn_cast<ExtractValueInst>(whole)) {
        path.insert(path.begin(), extract->idx_begin(), extract->idx_end());
        whole = extract->getAggregateOperand();
      } else {
        auto *phi = dyn_cast<PHINode>(whole);
        return phi ? fieldOfPhi(*phi, path) : IRBuilder<>(user).CreateExtractValue(whole, path);
      }
    }
    return whole;
  }

  void storeFields(StoreInst &store, Path path = {}) {
    Type *whole = store.getValueOperand()->getType();
    Type *type = ExtractValueInst::getIndexedType(whole, path);
    if (type->isAggregateType()) {
      for (path.push_back(0); ExtractValueInst::getIndexedType(whole, path); ++path.back())
        storeFields(store, path);
      return;
    }
    IRBuilder<> builder(&store);
    SmallVector<Value *, 4> indices = {builder.getInt32(0)};
    for (unsigned index : path)
      indices.push_back(builder.getInt32(index));
    builder.CreateAlignedStore(field(store.getValueOperand(), path, &store),
                               builder.CreateGEP(whole, store.getPointerOperand(), indices),
                               Align(1));
  }

private:
  Value *fieldOfPhi(PHINode &phi, const Path &path) {
    PHINode *&part = phis[{&phi, path}];
    if (!part) {
      part = PHINode::Create(ExtractValueInst::getIndexedType(phi.getType(), path),
                             phi.getNumIncomingValues(), "", phi.getIterator());
      for (auto [value, block] : zip(phi.incoming_values(), phi.blocks())) {
        int earlier = part->getBasicBlockIndex(block);
        part->addIncoming(earlier >= 0 ? part->getIncomingValue(earlier)
                                       : field(value, path, block->getTerminator()),
                          block);
      }
    }
    return part;
  }

  std::map<std::pair<PHINode *, Path>, PHINode *> phis;
};

/// Phis may keep each other alive, so what is needed is marked first.
void eraseUnneeded(ArrayRef<Instruction *> aggregates) {
  SmallPtrSet<Value *, 16> needed;
  SmallVector<Value *> pending;
  copy_if(aggregates, std::back_inserter(pending),
          [](Instruction *each) { return !all_of(each->users(), onlyMovesFields); });
  while (!pending.empty())
    if (Value *value = pending.pop_back_val();
        onlyMovesFields(value) && needed.insert(value).second)
      append_range(pending, cast<User>(value)->operand_values());
  for (Instruction *each : aggregates)
    if (!needed.contains(each))
      each->dropAllReferences();
  for (Instruction *each : aggregates)
    if (!needed.contains(each))
      each->eraseFromParent();
}

} // namespace

void scalarizeAggregates(llvm::Function &function) {
  Scalarizer scalarizer;
  SmallVector<Instruction *, 64> aggregates;
  SmallVector<Instruction *, 64> readers;
  for (Instruction &instruction : instructions(function))
    if (onlyMovesFields(&instruction))
      aggregates.push_back(&instruction);
    else if (isa<ExtractValueInst, StoreInst>(instruction) &&
             instruction.getOperand(0)->getType()->isAggregateType())
      readers.push_back(&instruction);
  for (Instruction *reader : readers) {
    if (auto *extract = dyn_cast<ExtractValueInst>(reader))
      extract->replaceAllUsesWith(
          scalarizer.field(extract->getAggregateOperand(), Path(extract->getIndices()), extract));
    else
      scalarizer.storeFields(*cast<StoreInst>(reader));
  }
  for (Instruction *reader : readers)
    reader->eraseFromParent();
  eraseUnneeded(aggregates);
}

} // namespace plumb
