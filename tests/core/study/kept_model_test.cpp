#include "core/study/kept_model.h"

#include "core/base/atomic_file.h"
#include "core/base/input_file.h"
#include "core/base/packing.h"
#include "core/study/manifest.h"
#include "tests/support/test_support.h"

using namespace interloci;

namespace {

RunRecord save(const std::filesystem::path& study, double family_weight,
               const std::vector<Family>& families) {
    KeptModel model;
    Background& background = model.background.emplace();
    background.dominance = 0.2;
    background.family_weight = family_weight;
    background.families = families;
    RunRecord run;
    run.id = 1;
    create_directories(run_folder(study, run.id));
    write_kept_model(run_folder(study, run.id), model, run);
    return run;
}

}  // namespace

class KeptModelTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void the_families_are_kept() {
        const test::ScratchFolder study;
        const std::vector<Family> families{{0, 3}, {1, 2, 5}};
        const Background read =
            read_kept_model(study.path(), save(study.path(), 1.5, families)).background.value();
        QCOMPARE(read.family_weight, 1.5);
        QCOMPARE(read.families, families);
    }

    void format_1_is_read_with_no_families() {
        const test::ScratchFolder study;
        RunRecord run = save(study.path(), 0, {});
        const std::filesystem::path path = run_folder(study.path(), run.id) / kept_model_file;
        std::string bytes = read_file(path);
        bytes.resize(bytes.size() - packed(0.0, std::vector<Family>()).size());
        bytes.replace(0, sizeof(std::uint32_t), packed(std::uint32_t{1}));
        write_file_atomically(path, bytes);
        run.tables.clear();
        const Background read = read_kept_model(study.path(), run).background.value();
        QCOMPARE(read.dominance, 0.2);
        QVERIFY(read.families.empty());
    }
};

QTEST_GUILESS_MAIN(KeptModelTest)
#include "kept_model_test.moc"
