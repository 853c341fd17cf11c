#include "oracles/Roles.h"

#include "oracles/Rules.h"

namespace plumb {

Role roleOf(const Node &node, StringRef attribute) {
  const OpInfo *info = findRule(node.name);
  const AttributeInfo *found = info ? info->find(attribute) : nullptr;
  return found ? found->role : Role::Other;
}

Form formOf(const Node &node) {
  const OpInfo *info = findRule(node.name);
  return info ? info->form : Form::Other;
}

const Attribute *attributeWith(const Node &node, Role role) {
  for (const auto &[name, attribute] : node.attributes)
    if (roleOf(node, name) == role)
      return &attribute;
  return nullptr;
}

Attribute *attributeWith(Node &node, Role role) {
  return const_cast<Attribute *>(attributeWith(std::as_const(node), role));
}

} // namespace plumb
