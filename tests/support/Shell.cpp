#include "tests/support/Shell.h"

#include "reports/Files.h"
#include "reports/LitTest.h"

#include "llvm/Support/FileSystem.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Program.h"

namespace plumb {

llvm::json::Object Finished::json() const {
  std::optional<llvm::json::Value> value = llvm::expectedToOptional(llvm::json::parse(out));
  if (!value || !value->getAsObject())
    throw std::invalid_argument("no JSON object in:\n" + out + err);
  return *value->getAsObject();
}

std::vector<llvm::json::Object> objectsIn(const llvm::json::Object &object, StringRef field) {
  const llvm::json::Array *array = object.getArray(field);
  if (!array)
    throw std::invalid_argument("no array is named " + field.str());
  std::vector<llvm::json::Object> objects;
  for (const llvm::json::Value &value : *array)
    objects.push_back(*value.getAsObject());
  return objects;
}

ShellTest::ShellTest() {
  EXPECT_FALSE(llvm::sys::fs::createUniqueDirectory("mlir-plumb-test", folder));
}
ShellTest::~ShellTest() { EXPECT_FALSE(llvm::sys::fs::remove_directories(folder)); }

Finished ShellTest::run(const std::string &command) const {
  std::string script = "cd " + shellWord(folder) + "; PATH=" + shellWord(PLUMB_TOOL_PATH) +
                       ":$PATH; CORPUS=" + shellWord(PLUMB_SOURCE_DIR "/corpus") + "\n{ " +
                       command + "\n} >.out 2>.err </dev/null";
  int status = llvm::sys::ExecuteAndWait("/bin/bash", {"bash", "-o", "pipefail", "-c", script});
  return {status, read(".out"), read(".err")};
}

void ShellTest::write(const std::string &name, const std::string &contents) const {
  llvm::cantFail(writeFile(folder + "/" + name, contents));
}

void ShellTest::writeScript(const std::string &name, const std::string &body) const {
  write(name, "#!/bin/bash\n" + body + "\n");
  EXPECT_FALSE(llvm::sys::fs::setPermissions(folder + "/" + name, llvm::sys::fs::owner_all));
}

std::string ShellTest::read(const std::string &name) const {
  auto buffer = llvm::MemoryBuffer::getFile(folder + "/" + name);
  return buffer ? (*buffer)->getBuffer().str() : "";
}

} // namespace plumb
