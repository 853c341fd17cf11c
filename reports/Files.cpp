#include "reports/Files.h"

#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

namespace plumb {
namespace {

namespace fs = llvm::sys::fs;
namespace json = llvm::json;

llvm::Error fileError(const llvm::Twine &path, const llvm::Twine &cause) {
  return llvm::createStringError(path + ": error: cannot write: " + cause);
}

} // namespace

json::Value jsonText(StringRef text) {
  return json::isUTF8(text) ? text.str() : json::fixUTF8(text);
}

json::Array jsonTexts(ArrayRef<std::string> texts) {
  return json::Array(llvm::map_range(texts, [](StringRef text) { return jsonText(text); }));
}

llvm::Error writeFile(const llvm::Twine &path, StringRef contents) {
  std::string folder = llvm::sys::path::parent_path(path.str()).str();
  if (std::error_code error = folder.empty() ? std::error_code() : fs::create_directories(folder))
    return fileError(path, error.message());
  llvm::Expected<fs::TempFile> scratch =
      fs::TempFile::create(path + ".%%%%%%.tmp", fs::all_read | fs::all_write);
  if (!scratch)
    return fileError(path, llvm::toString(scratch.takeError()));
  llvm::raw_fd_ostream out(scratch->FD, /*shouldClose=*/false, /*unbuffered=*/true);
  out << contents;
  std::error_code error = out.error();
  out.clear_error();
  if (llvm::Error failed = error
                               ? llvm::joinErrors(llvm::errorCodeToError(error), scratch->discard())
                               : scratch->keep(path))
    return fileError(path, llvm::toString(std::move(failed)));
  return llvm::Error::success();
}

llvm::Error publishFolder(StringRef path, llvm::function_ref<llvm::Error(StringRef scratch)> fill) {
  if (fs::exists(path))
    return llvm::Error::success();
  // Beside `findings/`, so that a fault leaves nothing half written in it.
  llvm::SmallString<256> scratch;
  fs::createUniquePath(llvm::sys::path::parent_path(path) + ".%%%%%%.tmp", scratch,
                       /*MakeAbsolute=*/false);
  llvm::Error error = fill(scratch);
  if (!error) {
    std::error_code failed = fs::create_directories(llvm::sys::path::parent_path(path));
    failed = failed ? failed : fs::rename(scratch, path);
    // Another job may have saved the same finding meanwhile.
    if (failed && !fs::exists(path))
      error = fileError(path, failed.message());
  }
  std::ignore = fs::remove_directories(scratch);
  return error;
}

llvm::Error appendLine(const llvm::Twine &path, StringRef line) {
  std::error_code error = fs::create_directories(llvm::sys::path::parent_path(path.str()));
  if (!error) {
    llvm::raw_fd_ostream out(path.str(), error, fs::OF_Append);
    out.SetUnbuffered();
    // One write, since others may append too. The first newline ends a line that a fault cut short.
    if (!error) {
      out << ("\n" + line + "\n").str();
      error = out.error();
    }
    out.clear_error();
  }
  return error ? fileError(path, error.message()) : llvm::Error::success();
}

} // namespace plumb
